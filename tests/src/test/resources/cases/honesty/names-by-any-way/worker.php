<?php
function work($device, $queue) { foreach ($queue as $name) { $device->$name(); } }
