<?php
function setup() {}
function my_footer() {}
function helper_inc() {}
function mymod_cron() {}
setup(); my_footer(); helper_inc();
