<?php
function remote(Till $till, $op) { $till->$op(); }
