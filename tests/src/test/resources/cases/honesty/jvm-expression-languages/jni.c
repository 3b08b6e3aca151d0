void f(JNIEnv *e, jclass c) { (*e)->GetMethodID(e, c, "jniBack", "()V"); }
