<?php
add_action('init', 'setup');
add_action('wp_footer', 'my_footer');
function go($o) { call_user_func([$o, 'archive']); }
