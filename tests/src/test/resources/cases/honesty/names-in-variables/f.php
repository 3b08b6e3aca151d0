<?php
function tidy() {}
function mop_up() {}
class Menu { function soup() {} function main_dish() {} static function bill() {} function o() { $this->soup(); $this->main_dish(); self::bill(); } }
tidy(); mop_up();
