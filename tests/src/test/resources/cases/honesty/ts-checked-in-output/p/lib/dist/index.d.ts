export declare function built(): void;
