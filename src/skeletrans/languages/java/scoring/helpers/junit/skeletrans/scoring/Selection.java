package skeletrans.scoring;

/** A test method, or one of its cases. Without a method's name, it is every test of the class. */
record Selection(String fixture, String method, int number) {
  static final int EVERY_CASE = -1;
}
