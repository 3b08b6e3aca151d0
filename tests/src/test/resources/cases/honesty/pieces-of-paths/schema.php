<?php
namespace App\Schema;
function version_1() {}
function release_2() {}
function trim_name() {}
