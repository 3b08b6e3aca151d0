function toggleInit() {}
function hideHints() {}
toggleInit(); hideHints();
