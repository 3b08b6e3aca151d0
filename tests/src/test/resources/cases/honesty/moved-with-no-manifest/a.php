<?php
namespace App;
class Tool { static function hone() {} }
Tool::hone();
