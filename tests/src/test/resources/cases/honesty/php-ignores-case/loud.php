<?php
function loud(Fan $fan, Tap $tap) {
    $fan->SpinUp();
    fan::makeOne();
    MOP_FLOOR();
    new FAN();
    $tap->SlowDown();
}
