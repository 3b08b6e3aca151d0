<?php
class Guard { function handle($request, $next) {} function again() { $this->handle(1, 2); } }
$kernel->push(Guard::class);
