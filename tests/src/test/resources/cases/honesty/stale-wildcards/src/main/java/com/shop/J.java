package com.shop;
import com.shop.old.*;
import org.nowhere.*;
import static com.shop.old.Gone.*;
class J { void a() {
 Wax.apply();
 shine(); } }
