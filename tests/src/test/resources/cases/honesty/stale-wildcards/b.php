<?php
namespace Now;
function ring() {} ring();
