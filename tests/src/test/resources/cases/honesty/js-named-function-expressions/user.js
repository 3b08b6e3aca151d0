const schema = require('mongoose').Schema({});
schema.pre('save', async function hashPassword() {});
schema.virtual('expired').get(function checkExpiry() {});
export const all = [function firstStep() {}];
export function used() {}
(function boot() {})();
function spare() {}
