<?php
namespace Now;
class Mailer { static function blast() {} function o() { self::blast(); ring(); } }
function ring() {}
