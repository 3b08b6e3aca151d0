<?php /* x
f_php();
