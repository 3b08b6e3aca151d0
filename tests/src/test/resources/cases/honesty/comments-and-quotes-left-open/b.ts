import { fTs, fTpl } from './a'
function g( { if (
  fTs();
const s = `abc
fTpl();
