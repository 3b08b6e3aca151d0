package com.shop.now
fun mopUp() {}
fun String.trimUp() {}
fun own() { mopUp(); "".trimUp() }
