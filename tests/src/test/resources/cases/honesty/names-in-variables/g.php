<?php
$f = 'tidy';
$f();
$g = 'mop_up'; $g();
function serve($obj) { $name = 'soup';
  $obj->$name();
  $n = 'main_dish'; $obj->$n(); }
