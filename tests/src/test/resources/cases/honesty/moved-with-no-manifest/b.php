<?php
use Gone\Tool;
Tool::hone();
