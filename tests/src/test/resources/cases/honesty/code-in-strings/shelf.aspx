<%# Label() %>
