<?php
use Symfony\Bundle\FrameworkBundle\Kernel\MicroKernelTrait;

class Kernel {
    use MicroKernelTrait;

    private function configureRoutes($routes) { $this->addHealthCheck(); }

    private function addHealthCheck() {}
}
