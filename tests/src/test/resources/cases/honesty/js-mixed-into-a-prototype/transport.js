function mixin(target, members) {}
function Transport(limit) {
  this.send = limit(this.send);
}
mixin(Transport.prototype, {
  send: function () {},
  flush: function () { this.send(); },
});
