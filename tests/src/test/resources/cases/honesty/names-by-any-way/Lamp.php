<?php
class Lamp { function glow() {} function cycle() { $this->glow(); } }
