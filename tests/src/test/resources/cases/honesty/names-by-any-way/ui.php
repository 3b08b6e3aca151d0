<?php
function click($queue) { $queue->push('glow'); }
