<?php
class Fan {
    function __construct() {}
    function spinUp() {}
    function slowDown() {}
    static function makeOne() {}
    function cycle() { $this->spinUp(); $this->slowDown(); self::makeOne(); new Fan(); }
}
class Tap { function SlowDown() {} }
function mop_floor() {}
mop_floor();
