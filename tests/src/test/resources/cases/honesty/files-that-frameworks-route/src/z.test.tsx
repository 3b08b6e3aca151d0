import Zed from './routes/z';
Zed();
