<?php
class Till { function shut() {} function close() { $this->shut(); } }
function lock($till) { $till->{'shut'}(); }
