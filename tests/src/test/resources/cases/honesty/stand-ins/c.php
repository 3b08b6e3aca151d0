<?php
class Cow { function moo() {} }
class Horn { function moo() {} function o() { $this->moo(); } }
/** @param Cow $c */
function milk($c) { $c->moo(); }
milk(new Horn());
