<route><to uri="bean:cart?method=settle"/></route>
