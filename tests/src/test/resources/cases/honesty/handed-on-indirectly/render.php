<?php
function render(Throwable $e) {
  if ($e instanceof Coded) {
    return $e->getFaultCode();
  }
}
