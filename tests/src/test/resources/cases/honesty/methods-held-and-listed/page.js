function boot() {}
boot();
