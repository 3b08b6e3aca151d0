<?php
namespace App;
/** @Assert\Callback("checkDates") */
class Post {
  public function checkDates() {}
  /** @ORM\PrePersist */
  public function stamp() {}
  public function publish() {}
  public function archive() {}
  public function getTitle() {}
  public function onKernel() {}
  public function hide() {}
  public function render() {}
  public function __invoke() {}
  public function cmp($a, $b) {}
  public function own() { $this->checkDates(); $this->stamp(); $this->publish(); $this->archive(); $this->getTitle(); $this->onKernel(); $this->hide(); $this->render(); $this->cmp(1,2);
    usort($x, [$this, 'cmp']); }
  public static function getSubscribedEvents() { return ['kernel' => 'onKernel']; }
}
