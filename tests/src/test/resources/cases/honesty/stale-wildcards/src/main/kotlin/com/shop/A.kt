package com.shop
import com.shop.old.*
fun u() { mopUp()
 "a".trimUp() }
