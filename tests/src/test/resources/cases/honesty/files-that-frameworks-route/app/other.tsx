import { shared } from './profile';
shared();
