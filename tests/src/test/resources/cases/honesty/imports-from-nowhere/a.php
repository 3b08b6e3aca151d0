<?php
use Gone\Mailer;
use function Gone\ring;
Mailer::blast();
ring();
