const api = window.pywebview.api;
api.quit();
window.location.reload();
window['go']['main']['App']['Greet']("x");
