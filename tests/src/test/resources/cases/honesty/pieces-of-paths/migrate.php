<?php
function migrate($space, $i) {
    run($space.'\version_'.$i);
    run("App\\Schema\\release_$i");
    run('App\Schema\trim_name');
}
