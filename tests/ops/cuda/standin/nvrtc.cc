// The stand-in libnvrtc.so.13, of a version whose built-ins no system has.
extern "C" [[gnu::visibility("default")]] int nvrtcVersion(int* major, int* minor) {
  *major = 13;
  *minor = 99;
  return 0;
}
