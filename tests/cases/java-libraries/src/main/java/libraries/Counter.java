package libraries;

/** Package-private, so that its test double must reach into another assembly. */
class Counter {
    private int total;

    Counter(int start) {
        total = start;
    }

    int step() {
        return 1;
    }

    int advance() {
        total += step();
        return total;
    }

    int getTotal() {
        return total;
    }

    String describe(Object unit) {
        return total + " " + unit;
    }
}
