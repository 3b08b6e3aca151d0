<?php
use function Gone\ring;
ring();
