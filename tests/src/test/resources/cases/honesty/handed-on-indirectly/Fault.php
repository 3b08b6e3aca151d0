<?php
interface Coded { function getFaultCode(); }
class Fault extends Exception implements Coded {
  function getFaultCode() { return 1; }
  function describe() { return $this->getFaultCode(); }
}
