<?php
function sound(string $class) { $class::honk(); }
