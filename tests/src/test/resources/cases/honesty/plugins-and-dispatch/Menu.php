<?php
class Menu {
  function leave() {}
  function quit() { $this->leave(); }
  function run($action) { $this->$action(); }
}
