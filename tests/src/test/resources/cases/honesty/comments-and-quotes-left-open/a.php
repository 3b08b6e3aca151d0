<?php function f_php() {} f_php();
