package com.shop.now;
public class Wax { public static void apply() {} public static void shine() {} void o() { apply(); shine(); } }
