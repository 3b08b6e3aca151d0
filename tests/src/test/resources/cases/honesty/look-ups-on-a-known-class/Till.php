<?php
class Till { function lock() {} function cycle() { $this->lock(); } }
