<?php
class Horn {
    static function honk() {}
    function toot() {}
    function press($how) {
        self::honk();
        $this->toot();
        call_user_func([$this, $how]);
    }
}
