import * as a from './a'
/* abc
a.fCom();
