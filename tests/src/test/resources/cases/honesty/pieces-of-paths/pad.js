export class Pad { saveHandler() {} migrate3() {} }
