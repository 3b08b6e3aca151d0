package web;
import old.Util;
class A { void a(Util u) { Util.polish();
 u.buffUp(); } }
