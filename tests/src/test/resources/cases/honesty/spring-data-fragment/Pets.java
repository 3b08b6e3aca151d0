import org.springframework.data.repository.Repository;

interface Weighing {
    int weigh(long id);
}

class WeighingImpl implements Weighing {
    public int weigh(long id) { return 1; }
}

interface Pets extends Weighing, Repository<Object, Long> {}

class Clinic {
    int visit(Pets pets) { return pets.weigh(1); }
}
