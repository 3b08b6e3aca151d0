export function fTs() {} export function fTpl() {} export function fCom() {}
fTs(); fTpl(); fCom();
